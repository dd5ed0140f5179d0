"""The routes, put together. `python -m fabr.web.app` prints their OpenAPI schema."""

import json
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from fabr.web import refusals
from fabr.web.common import Json
from fabr.web.routes import (
    bridge,
    checkboxes,
    dates,
    decisions,
    files,
    memory,
    notes,
    pages,
    questions,
    session,
    settings,
    sources,
    tasks,
    workspaces,
)

FRONTEND = Path(__file__).with_name("static")

_ROUTES = (
    session,
    tasks,
    dates,
    decisions,
    questions,
    files,
    notes,
    checkboxes,
    pages,
    bridge,
    memory,
    sources,
    settings,
    workspaces,
)

app = FastAPI(
    title="Fabr",
    version=version("fabr"),
    openapi_url="/api/openapi.json",
    docs_url=None,
    redoc_url=None,
    redirect_slashes=False,
    default_response_class=Json,
    responses={"4XX": {"model": refusals.Refusal}},
    exception_handlers=dict.fromkeys([*refusals.EXPECTED, Exception], refusals.explain),
    generate_unique_id_function=lambda route: route.name,
    telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
)
for routes in _ROUTES:
    app.include_router(routes.router, prefix="/api")
app.include_router(bridge.frames)
app.mount("/", StaticFiles(directory=FRONTEND, html=True, check_dir=False))

if __name__ == "__main__":
    print(json.dumps(app.openapi(), indent=2))
