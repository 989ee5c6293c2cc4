"""Answers as Tailscale's command line does, by its documentation and source, and serves nothing.

The behaviour is that of cmd/tailscale/cli/{status,serve_v2,serve_legacy,diag}.go and ipn/serve.go.
"""

import json
import sys
import time
from pathlib import Path

file = Path(sys.argv[0]).with_name("state.json")
state = json.loads(file.read_text())
state["calls"].append(sys.argv[1:])
file.write_text(json.dumps(state))

command, *rest = sys.argv[1:]
flags = dict(word.partition("=")[::2] for word in rest if word.startswith("--"))
words = [word for word in rest if not word.startswith("--")]
config = state["config"] or {}
name, grants = state["name"], state["grants"]


def require_funnel():
    if {"https", "funnel"} <= set(grants):
        return
    match state["enabling"]:
        case "link":
            print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n")
            print("         https://login.tailscale.com/f/funnel?node=nTEST\n", flush=True)
            time.sleep(60)
        case "not an admin":
            print("\nAsk your administrator to enable Funnel.")
            sys.exit(0)
    sys.exit("Funnel not available; HTTPS must be enabled. See https://tailscale.com/s/https.")


def save():
    if not state["operator"]:
        sys.exit("sending serve config: Access denied: serve config denied")
    state["config"] = {key: value for key, value in config.items() if value}
    file.write_text(json.dumps(state))


if not state["daemon"]:
    sys.exit("failed to connect to local tailscaled; it doesn't appear to be running")
if command == "status" and "--json" in flags:
    machine = {"DNSName": f"{name}." if name else "", "CapMap": dict.fromkeys(grants)}
    machine["KeyExpiry"] = "2031-06-25T09:30:00.123456789Z"
    status = {"Version": state["version"], "BackendState": state["backend"], "Self": machine}
    print(json.dumps(status | {"AuthURL": "", "Peer": None}, indent=2))
elif command in ("funnel", "serve") and words == ["status"] and "--json" in flags:
    print(json.dumps(state["config"], indent=2))
elif command in ("funnel", "serve") and len(words) == 1:
    if command == "funnel":
        require_funnel()
    port = flags.get("--https", "443")
    site = f"{name}:{port}"
    handlers = config.setdefault("Web", {}).setdefault(site, {"Handlers": {}})["Handlers"]
    if words == ["off"]:
        for path in [flags["--set-path"]] if "--set-path" in flags else list(handlers):
            del handlers[path]
        if not handlers:
            del config["Web"][site], config["TCP"][port], config["AllowFunnel"][site]
        save()
    else:
        assert "--bg" in flags, "in the foreground it would never return"
        handlers[flags.get("--set-path", "/")] = {"Proxy": words[0]}
        config.setdefault("TCP", {})[port] = {"HTTPS": True}
        config.setdefault("AllowFunnel", {})[site] = command == "funnel"
        save()
        print(f"Available on the internet:\n\nhttps://{site}/\n|-- proxy {words[0]}\n")
else:
    sys.exit(f"unknown to the stand-in: {sys.argv[1:]}")
