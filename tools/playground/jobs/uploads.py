"""A file that a person opens in the page, which is read as the commands would read it."""

from base64 import b64decode
from binascii import Error as Base64Error

from outplay import RulesetError
from outplay.document.files import source_from
from outplay.messages import Message
from outplay.problems import Findings

from .. import replies
from ..bodies import body
from ..questions import Name, Question
from ..refusals import bad_request
from ..sources import Home


@body
class Upload(Question):
    name: Name
    data: str
    """The bytes of the file, in Base64."""


def decode(home: Home, question: Upload) -> replies.Text:
    """The text of a ruleset file."""
    try:
        data = b64decode(question.data.encode(), validate=True)
    except Base64Error:
        raise bad_request(Message("the data is not Base64")) from None
    findings = Findings()
    with findings:
        return replies.Text(name=question.name, text=source_from(data, question.name).text)
    raise RulesetError(findings.errors())
