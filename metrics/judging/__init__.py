"""How the `judge` metric asks a local or a served model, and reads its answer."""
