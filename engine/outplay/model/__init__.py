"""The document as typed, frozen values, with every name resolved. Dicts stop here."""
