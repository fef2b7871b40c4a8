"""Result sheets, in and out."""
