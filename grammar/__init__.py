"""The Lark grammar of hand notation, and the spellings that it accepts."""
