"""Single errors of form, which the fluency probe stacks to doses."""
