"""`hellkite serve`."""

import socket
from typing import Annotated

import typer

from hellkite.cli.output import say
from hellkite_encodings.errors import InputError


def serve(
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = 8616,
    browse: Annotated[bool, typer.Option("--open", help="Open it in the browser.")] = False,
) -> None:
    """Run the workbench: a local page for boards and questions.

    \b
    Example:
      hellkite serve --open
    """
    import webbrowser

    import uvicorn

    from hellkite.web.server import app

    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}. Try another --port.") from None
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    say(f"The workbench is at {address} (Ctrl-C stops it).")
    if browse:
        webbrowser.open(address)
    config = uvicorn.Config(app, log_level="critical", timeout_graceful_shutdown=1, lifespan="off")
    uvicorn.Server(config).run([listener])
