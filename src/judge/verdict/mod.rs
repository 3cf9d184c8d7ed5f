//! What an output says: its score, what its lines mean, and which classic mistake gives them.
//!
//! Words and figures are judged apart. A first attempt usually has a misprint and a real bug, and
//! the one must not hide the other. A wrong name is worse than none.

pub mod advice;
pub mod answer_line;
pub mod board_rows;
pub mod diagnosis;
pub mod exact_text;
pub mod marks;
pub mod mistaken_solver;
pub mod mistakes;
pub mod name;
pub mod reading;
pub mod word_faults;
