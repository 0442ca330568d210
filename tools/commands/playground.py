"""The `playground` command."""

from argparse import Namespace

from outplay.arguments import whole_number
from outplay.extras import require
from outplay.messages import printable


def serve_page(args: Namespace) -> int:
    for module in ("fastapi", "pydantic", "uvicorn"):
        require(module, "playground")
    from ..playground.app import build_app
    from ..playground.edited_file import EditedFile
    from ..playground.server import listen, serve
    from ..playground.workers import Workers

    port = whole_number(args.port, "--port", 0, 65535)
    edited_file = EditedFile(args.file)
    with listen(port) as listener:
        host, port = listener.getsockname()
        subject = f" for {edited_file.file}" if edited_file.file else ""
        print(printable(f"The playground{subject} is at http://{host}:{port}/ (Ctrl-C stops it)"), flush=True)
        serve(build_app(edited_file, Workers()), listener)
    return 0
