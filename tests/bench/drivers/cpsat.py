"""CP-SAT on job shops and PSPLIB projects: cpsat.py best|first SECONDS FILE...

One worker and no linear relaxation, which is its fastest setting on these. Only solving is timed.
"""

import importlib
import sys
import time
from pathlib import Path
from typing import Any

# Imported by name, so that checking this file's types does not need OR-Tools.
cp_model: Any = importlib.import_module("ortools.sat.python.cp_model")


def rows_of_numbers(text: str) -> list[list[int]]:
    rows = [line.split() for line in text.splitlines()]
    return [list(map(int, row)) for row in rows if row and all(map(str.isdigit, row))]


def new_task(model: Any, duration: int, horizon: int) -> Any:
    return model.NewFixedSizeIntervalVar(model.NewIntVar(0, horizon - duration, ""), duration, "")


def job_shop(model: Any, text: str) -> Any:
    (_, machine_count), *jobs = rows_of_numbers(text)
    horizon = sum(sum(job[1::2]) for job in jobs)
    makespan = model.NewIntVar(0, horizon, "")
    machines: list[list[Any]] = [[] for _ in range(machine_count)]
    for job in jobs:
        tasks = [new_task(model, duration, horizon) for duration in job[1::2]]
        for machine, task in zip(job[::2], tasks):
            machines[machine].append(task)
        for task, following in zip(tasks, tasks[1:]):
            model.Add(task.EndExpr() <= following.StartExpr())
        model.Add(tasks[-1].EndExpr() <= makespan)
    for tasks in machines:
        model.AddNoOverlap(tasks)
    return makespan


def project(model: Any, text: str) -> Any:
    *rows, capacities = rows_of_numbers(text[text.index("PRECEDENCE RELATIONS"):])
    precedences, requests = rows[:len(rows) // 2], rows[len(rows) // 2:]
    horizon = sum(request[2] for request in requests)
    tasks = [new_task(model, request[2], horizon) for request in requests]
    for task, precedence in zip(tasks, precedences):
        for successor in precedence[3:]:
            model.Add(task.EndExpr() <= tasks[successor - 1].StartExpr())
    for resource, capacity in enumerate(capacities):
        model.AddCumulative(tasks, [request[3 + resource] for request in requests], capacity)
    return tasks[-1].StartExpr()  # the sink, which follows every task


def solve(path: Path, first: bool, limit: float) -> str:
    model = cp_model.CpModel()
    model.Minimize((project if path.suffix == ".sm" else job_shop)(model, path.read_text()))
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = limit
    solver.parameters.stop_after_first_solution = first
    start = time.process_time()
    outcome = solver.Solve(model)
    seconds = time.process_time() - start
    found = {cp_model.OPTIMAL: "optimal", cp_model.FEASIBLE: "feasible"}
    if outcome in found:
        return f"{round(solver.ObjectiveValue())}\t{found[outcome]}\t{seconds}"
    return f"-\t{'none' if outcome == cp_model.INFEASIBLE else 'unknown'}\t{seconds}"


if __name__ == "__main__":
    for name in sys.argv[3:]:
        print(solve(Path(name), sys.argv[1] == "first", float(sys.argv[2])), flush=True)
