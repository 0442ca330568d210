"""The playground's jobs, run in this process."""

import json

from outplay.tools.playground.dispatch import dispatch


def ask(job, language="en", /, **question):
    status, body = dispatch(job, json.dumps(question), language=language)
    assert status == 200, body
    return json.loads(body)


def refusal(job, language="en", /, **question):
    status, body = dispatch(job, json.dumps(question), language=language)
    assert 400 <= status < 500, body
    return json.loads(body)
