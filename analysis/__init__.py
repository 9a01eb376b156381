"""Statistics, figures, tables and the report. Analysis reads frames and never loads a model."""
