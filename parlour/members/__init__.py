"""Players, their accounts, paired devices, and who may do what."""
