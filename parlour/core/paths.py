from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def data_file(*parts: str) -> Path:
    """A path under `templates/` or `seeds/`: beside the packages in a checkout, inside one in a wheel."""
    is_checkout = (PACKAGE.parent / "manage.py").exists() and (PACKAGE.parent / "seeds").exists()
    return (PACKAGE.parent if is_checkout else PACKAGE).joinpath(*parts)
