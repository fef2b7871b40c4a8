from . import old_imports  # noqa: F401 - importing it installs the hook.
