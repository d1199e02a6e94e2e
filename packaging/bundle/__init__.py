"""The recipe of the self-contained application, which `build_bundle.py` follows."""
