//! The items of a text, each with what the words around it say of it.

use super::labels::Label;
use super::lead::Lead;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::{Found, Item, Items, ListedBoard, Pair};
use crate::reveal::paste::tokens::{Bracket, Filler, Kind, Token, Tokens};

/// After a pair, a sentence may have this many marks and other pairs before its next word.
const MAX_ITEMS_BEFORE_WORD: usize = 6;

/// What code does to an argument takes fewer tokens than this: `.copy()`, `[::-1]`.
const MAX_TOKENS_AFTER_NAME: usize = 8;

pub enum Entry<'a> {
    Board(BoardEntry<'a>),
    Pair(PairEntry<'a>),
    Token(Token<'a>),
}

impl<'a> Entry<'a> {
    pub fn first_token(&self) -> &Token<'a> {
        match self {
            Self::Board(board) => &board.found.first,
            Self::Pair(pair) => &pair.first,
            Self::Token(token) => token,
        }
    }
}

/// A board, whole or broken.
pub struct BoardEntry<'a> {
    pub found: Found<'a>,
    pub name: Option<&'a str>,
    pub label: Option<Label>,
    /// Whether it follows the board or the pair before it directly.
    pub is_direct: bool,
    /// Whether a sentence leads up to it: `I get ["B1"]`.
    pub is_in_sentence: bool,
    /// Whether code makes a larger board of it: `["EE"] * 3`.
    pub is_operand: bool,
}

impl BoardEntry<'_> {
    pub fn offset(&self) -> usize {
        self.found.first.offset
    }

    /// The board, unless it is broken.
    pub fn whole(&self) -> Option<&ListedBoard> {
        self.found.content.as_ref().ok()
    }
}

/// A pair, or what starts as one and then goes wrong.
#[derive(Clone)]
pub struct PairEntry<'a> {
    pub first: Token<'a>,
    pub content: Result<Pair, Complaint>,
    pub name: Option<&'a str>,
    /// The end of the argument before it, if it is passed to a call.
    pub passed_with: Option<Token<'a>>,
    /// Whether a sentence goes on from it: `(0, 2) should be a 1`. Such a pair is never a click.
    /// But `click = [0, 2] hits the mine` starts as a statement, and so is no prose.
    pub is_prose: bool,
    /// Whether it stands after a closing bracket, first in its own brackets and before a comma, as
    /// the first cell of a table's next row does: `["EE", "EM"]), ([1, 1], `.
    pub starts_next_row: bool,
    /// Whether it follows the board or the pair before it directly.
    is_direct: bool,
    click_label: ClickLabel,
}

/// How the click's label stands before a pair.
#[derive(Clone, Copy, PartialEq)]
enum ClickLabel {
    Absent,
    /// `when I click (0, 1)`
    InSentence,
    /// `click = [0, 1]`, `Click (0, 1)` or `game.click(0, 1)`
    SetOff,
}

impl PairEntry<'_> {
    /// Whether its place alone makes a click of it: `["EE", "EM"], [0, 1]`.
    pub fn is_direct_click(&self) -> bool {
        self.is_direct && !self.is_prose
    }

    /// Whether its label ties it to a board: `click = [0, 1]`.
    pub fn is_labelled_click(&self) -> bool {
        self.click_label == ClickLabel::SetOff && !self.is_prose
    }

    /// Whether the text calls it a click, if only in passing: `Then I click (0, 1).` That is too
    /// little to tie it to a board, and too much to pass it over.
    pub fn is_called_a_click(&self) -> bool {
        self.click_label != ClickLabel::Absent && !self.is_prose
    }

    /// Whether it stands as a click does, even if it is prose: `["EE", "EM"] (0, 1) gives an error`.
    pub fn is_in_clicks_place(&self) -> bool {
        self.is_direct || self.click_label == ClickLabel::SetOff
    }
}

pub struct Entries<'a> {
    items: Items<'a>,
    lead: Lead<'a>,
    /// An item that stands in more comments than this is left out.
    max_comments: usize,
}

impl<'a> Entries<'a> {
    pub fn of(text: &'a str) -> Self {
        Self {
            items: Items::new(text),
            lead: Lead::default(),
            max_comments: usize::MAX,
        }
    }

    /// Looks ahead from the board that was just read.
    pub fn ahead(&self) -> Self {
        Self {
            items: self.items.clone(),
            lead: Lead::default(),
            max_comments: usize::MAX,
        }
    }

    /// As `ahead`, but comments are left out, unless that board is in one too.
    pub fn after(&self, board: &BoardEntry) -> Self {
        Self {
            max_comments: board.found.first.comments,
            ..self.ahead()
        }
    }

    pub fn tokens_ahead(&self) -> Tokens<'a> {
        self.items.tokens_ahead()
    }

    /// The end of the argument before the name that was just read, if that is passed to a call.
    pub fn name_passed_with(&self) -> Option<Token<'a>> {
        let argument = self.lead.argument_before_name();
        argument.filter(|_| self.is_at_end_of_argument())
    }

    pub fn is_at_end_of_argument(&self) -> bool {
        let next = self.tokens_ahead().next();
        next.is_some_and(|next| matches!(next.kind, Kind::Comma | Kind::Close(_)))
    }

    /// The tokens of the argument after the name or the board that was just read. That may have code
    /// attached to it, as in `f(b.copy(), pos)`. But the `byte` of `[][]byte{` is no argument.
    pub fn next_argument(&self) -> Option<Tokens<'a>> {
        let mut tokens = self.tokens_ahead();
        for _ in 0..MAX_TOKENS_AFTER_NAME {
            let token = tokens.next()?;
            if token.kind == Kind::Comma {
                return Some(tokens);
            }
            if token.filler == Filler::Spacing || token.kind == Kind::Open(Bracket::Curly) {
                break;
            }
        }
        None
    }

    /// Whether the next argument is the variable of this name, as `pos` and `&pos` are.
    pub fn passes_next(&self, name: &str) -> bool {
        let mut tokens = self.next_argument().into_iter().flatten();
        let first = tokens.find(|token| token.kind != Kind::Mark);
        first.is_some_and(|first| first.text == name)
    }

    /// Whether the token that was just read is the first of a statement.
    pub fn is_at_start_of_statement(&self) -> bool {
        self.lead.is_at_start_of_statement()
    }

    /// Whether the pair's line goes on with a word that is no label. A pair that `is_in_code` may have
    /// the next argument after it. Any other may have more before the word: `(0, 1), (0, 2): why?`.
    fn sentence_goes_on(&self, pair: &Token, is_in_code: bool) -> bool {
        let reach = if is_in_code { 1 } else { MAX_ITEMS_BEFORE_WORD };
        let mut is_after_pair = true;
        for item in self.items.clone().take(reach) {
            let first = item.first_token();
            let ends_sentence = matches!(first.text, "." | "?" | ";" | "。" | ")" | "]" | "}");
            if first.starts_line || first.comments != pair.comments || ends_sentence {
                break;
            }
            match item {
                Item::Token(token) if token.kind == Kind::Word => {
                    return Label::of(&token).is_none();
                }
                Item::Token(_) => is_after_pair = false,
                // A sentence has a mark between its pairs. Without one, they are two clicks.
                Item::Pair(..) if !is_after_pair => is_after_pair = true,
                Item::Pair(..) | Item::Board(_) => break,
            }
        }
        false
    }

    fn board(&self, found: Found<'a>) -> BoardEntry<'a> {
        let (lead, first) = (&self.lead, &found.first);
        let label = if lead.is_compared_with(first) {
            Some(Label::Output)
        } else {
            lead.label(first).filter(|_| !lead.is_in_call(first))
        };
        BoardEntry {
            name: lead.name(first),
            label,
            is_direct: lead.is_direct(first),
            is_in_sentence: lead.is_sentence(first),
            is_operand: lead.ends_in_operator() || starts_with_operator(self.tokens_ahead()),
            found,
        }
    }

    fn pair(&self, first: Token<'a>, content: Result<Pair, Complaint>) -> PairEntry<'a> {
        let lead = &self.lead;
        let click_label = match lead.label(&first) {
            Some(Label::Click) if lead.is_set_off(&first) => ClickLabel::SetOff,
            Some(Label::Click) => ClickLabel::InSentence,
            _ => ClickLabel::Absent,
        };
        let is_in_code = click_label == ClickLabel::SetOff
            || lead.is_first_item(&first)
            || lead.is_next_item(&first);
        let is_prose = content.is_ok()
            && !lead.starts_with_click_label(&first)
            && self.sentence_goes_on(&first, is_in_code);
        let argument_before = lead.argument_before(&first);
        let next = self.tokens_ahead().next();
        let starts_next_row = lead.has_closing_bracket()
            && lead.is_first_item(&first)
            && next.is_some_and(|next| next.kind == Kind::Comma);
        PairEntry {
            first,
            name: lead.name(&first),
            is_direct: lead.is_direct(&first),
            click_label,
            is_prose,
            starts_next_row,
            passed_with: argument_before.filter(|_| self.is_at_end_of_argument()),
            content,
        }
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let max_comments = self.max_comments;
        let is_wanted = |item: &Item| item.first_token().comments <= max_comments;
        let entry = match self.items.find(is_wanted)? {
            Item::Token(token) => {
                self.lead.push(token);
                return Some(Entry::Token(token));
            }
            Item::Board(found) => Entry::Board(self.board(found)),
            Item::Pair(first, content) => Entry::Pair(self.pair(first, content)),
        };
        self.lead.clear();
        Some(entry)
    }
}

/// Whether the tokens start as `* 3`, `* (n + 1)` or `+ more` do.
fn starts_with_operator(mut tokens: Tokens) -> bool {
    let is_operator = |token: Token| matches!(token.text, "*" | "+") && !token.starts_line;
    let is_operand = |token: Token| matches!(token.kind, Kind::Word | Kind::Open(Bracket::Round));
    tokens.next().is_some_and(is_operator) && tokens.next().is_some_and(is_operand)
}
