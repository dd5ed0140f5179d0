"""The engine, settings, keys and the data bank. A key or a bank value goes in, and never comes out."""

from fastapi import APIRouter
from pydantic import Field

from fabr.client import destinations, doctor, engine_control, key_store, model_setup, preferences, skills
from fabr.client.engine_control import home_as_tasks_see_it
from fabr.client.files import file_browser, space
from fabr.client.tasks.guards import start_engine
from fabr.core import limits
from fabr.core.location import Location
from fabr.web.common import Body, Done, Outcome, TheWorkspace
from fabr.workspace import approved_folders

router = APIRouter(tags=["machine"])


class Secret(Body):
    name: str
    value: str


class ModelChoice(Body):
    service: model_setup.ModelService
    key: str = ""
    workspace_id: str = ""


class FolderSwitch(Body):
    folder: str
    on: bool


class Switch(Body):
    on: bool


class Freeing(Body):
    older_than_days: int = Field(limits.KEPT_DAYS, ge=0, le=100_000)
    free: bool = False


@router.get("/engine")
async def status(workspace: TheWorkspace) -> engine_control.EngineStatus:
    return await engine_control.status(workspace.home, workspace)


@router.post("/engine")
async def up(workspace: TheWorkspace, done: Outcome) -> Done:
    await start_engine(workspace, done.say)
    return done


@router.post("/doctor")
async def examine(workspace: TheWorkspace, model: bool = False) -> list[doctor.Check]:
    return await doctor.examine(home_as_tasks_see_it(workspace), workspace, model)


@router.get("/model")
async def list_model_services(workspace: TheWorkspace) -> list[model_setup.ModelService]:
    return model_setup.services(home_as_tasks_see_it(workspace))


@router.put("/model")
async def connect_model(workspace: TheWorkspace, body: ModelChoice) -> str:
    for_tasks = home_as_tasks_see_it(workspace)
    return await model_setup.connect(workspace.home, body.service, body.key, body.workspace_id, for_tasks)


@router.get("/reach")
async def show_reach(workspace: TheWorkspace) -> destinations.Reach:
    return await destinations.of(workspace)


@router.get("/settings")
async def settings(workspace: TheWorkspace) -> list[preferences.Preference]:
    return preferences.everything(home_as_tasks_see_it(workspace))


@router.patch("/settings")
async def change_settings(workspace: TheWorkspace, values: dict[str, str]) -> None:
    await preferences.change(workspace.home, values)


@router.get("/auto-approve")
async def list_approved_folders(workspace: TheWorkspace) -> list[str]:
    return [folder.path for folder in approved_folders.listed(workspace)]


@router.put("/auto-approve")
async def switch_approved_folder(workspace: TheWorkspace, body: FolderSwitch) -> None:
    approved_folders.switch(workspace, await file_browser.locate(workspace, body.folder), body.on)


@router.get("/skills")
async def list_skills(workspace: TheWorkspace) -> skills.SkillList:
    return await skills.of(workspace, Location())


@router.put("/skills/home")
async def switch_home_skills(workspace: TheWorkspace, body: Switch) -> None:
    skills.use_home(workspace.home, body.on)


@router.post("/space")
async def survey_space(workspace: TheWorkspace, body: Freeing) -> space.Space:
    return await space.survey(workspace.home, body.older_than_days, body.free)


@router.put("/keys")
async def set_key(workspace: TheWorkspace, body: Secret) -> None:
    await key_store.set_key(workspace.home, workspace, body.name, body.value)


@router.delete("/keys")
async def remove_key(workspace: TheWorkspace, name: str) -> None:
    key_store.remove_key(workspace.home, name)


@router.get("/bank")
async def list_values(workspace: TheWorkspace) -> list[str]:
    return sorted(workspace.home.bank.values())


@router.put("/bank")
async def set_value(workspace: TheWorkspace, body: Secret) -> None:
    key_store.set_value(workspace.home, body.name, body.value)


@router.delete("/bank")
async def remove_value(workspace: TheWorkspace, name: str) -> None:
    key_store.remove_value(workspace.home, name)
