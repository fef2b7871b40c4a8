"""Works out the layout from the content. Each kind of layout offers guesses, and `choice` picks one."""
