on_reject: break
grader_flags: first_error
