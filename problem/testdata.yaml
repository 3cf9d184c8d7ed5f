# Most wrong programs fail the sample, which has no hint. So the judge goes on to the secret tests,
# and the first of those to fail decides.
on_reject: continue
grader_flags: ignore_sample first_error
