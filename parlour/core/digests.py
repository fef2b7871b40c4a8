import hashlib
import json


def digest_of_json(document: object) -> str:
    """Equal documents get the same digest, whatever the order of their keys."""
    return hashlib.sha256(json.dumps(document, sort_keys=True, default=str).encode()).hexdigest()
