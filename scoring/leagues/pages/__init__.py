"""The pages that players read. `staff/` has those that run a league."""
