"""The staff pages' forms. They only check types and formats, because the services hold the rules."""
