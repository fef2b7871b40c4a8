"""The staff pages' forms. They check types and wording; the services decide."""
