"""Answers each line of JSON on stdin with one on stdout.

{"id": 1, "create": "extractor.Extractor", "with": {...}} makes an object, importing its module only then;
{"id": 1, "call": "extract", "with": {...}} calls one of its methods.
"""

import json
import sys
from importlib import import_module

answers, sys.stdout = sys.stdout, sys.stderr
objects = {}
for line in sys.stdin:
    request, answer = json.loads(line), None
    if "create" in request:
        module, name = request["create"].split(".")
        objects[request["id"]] = getattr(import_module(module), name)(**request["with"])
    else:
        answer = getattr(objects[request["id"]], request["call"])(**request["with"])
    print(json.dumps(answer), file=answers, flush=True)
