"""A mind behind a URL, in plain Python: each bot gathers one raw material, and then one of them does the rest.

    python3 examples/minds/gatherers.py 8765
    minecrew bench paper --compare mind=planner,http://127.0.0.1:8765
"""
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NEEDS_A_PICKAXE = {"cobblestone", "coal", "raw_iron"}


def speak(turn):
    """Takes a turn and gives a speech, or None when a busy bot has nothing to say."""
    if turn["busy"]:
        return None
    me, crew, steps = turn["speaker"], turn["situation"]["crew"], turn["steps"]
    work = {bot["name"]: turn["draft"].get(bot["name"], bot["tasks"]) for bot in crew}
    claimed = {task.get("item") for tasks in work.values() for task in tasks}
    raw = [s for s in steps if s["skill"] in ("mine", "hunt") and s["item"] not in NEEDS_A_PICKAXE]
    errand = next((step for step in raw if step["item"] not in claimed), None)

    if errand and not work[me]:
        text = f"I'll get {errand['count']} {errand['item']}."
        return {"text": text, "proposal": {me: [errand]}, "end": True}
    if any(work.values()):
        return {"text": "Agreed.", "end": True}

    proposal = {
        bot["name"]: [{"skill": "hand-over", "item": item, "count": count, "to": me} for item, count in bot["inventory"].items()]
        for bot in crew
    }
    return {"text": "Bring it all to me, and I'll finish.", "proposal": {**proposal, me: steps}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(speak(turn)).encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if len(sys.argv) > 1 else 8765), Handler)
print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
