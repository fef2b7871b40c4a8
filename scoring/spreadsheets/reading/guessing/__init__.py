"""Work a layout out from the content. Each kind of layout offers guesses, and `choice` picks one."""
