"""The JSON Schema of rulesets, whose descriptions the editor shows as it completes a key."""

import json
from typing import Any

from outplay import resources
from outplay.messages.language import current

from ...page_messages import SCHEMA, as_template, described_parts


def schema() -> Any:
    whole = json.loads(resources.read("rulesets", "schema.json"))
    for part in described_parts(whole):
        part["description"] = current.get().pgettext(SCHEMA, as_template(part["description"])).format()
    return whole
