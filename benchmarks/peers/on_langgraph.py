"""The tool loop as a LangGraph on SQLite, with a checkpoint on disk after the model and after each call."""

from typing import TypedDict

import work
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    messages: list[work.Json]
    calls: list[work.Json]
    results: list[work.Json]


def model(state: State) -> State:
    turn = [{"role": "assistant", "content": state["calls"]}, {"role": "user", "content": state["results"]}]
    messages = state["messages"] + turn if state["calls"] else state["messages"]
    return {"messages": messages, "calls": work.ask(messages), "results": []}


def tool(state: State) -> dict[str, list[work.Json]]:
    return {"results": [*state["results"], work.write(state["calls"][len(state["results"])])]}


graph = StateGraph(State).add_node(model).add_node(tool).add_edge(START, "model")
graph.add_conditional_edges("model", lambda state: END if state["calls"][0]["name"] == "finish" else "tool")
graph.add_conditional_edges("tool", lambda state: "tool" if state["calls"][len(state["results"]) :] else "model")
with SqliteSaver.from_conn_string("langgraph.sqlite") as saver:
    config = {"configurable": {"thread_id": "peer"}, "recursion_limit": 100_000}
    graph.compile(saver).invoke({"messages": work.OPENING, "calls": [], "results": []}, config, durability="sync")
