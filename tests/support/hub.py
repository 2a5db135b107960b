"""A stand-in for the hub's upload interface: repositories, tokens, large files and commits."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field

import yaml

from evenhand.eval.data.sources import blob_hash

WRITE, PUSH, READ = "hf_may_create_and_push", "hf_may_only_push", "hf_may_only_read"
PART = 2**15


@dataclass
class Repo:
    private: bool
    files: dict = field(default_factory=dict)
    commits: int = 0


def is_large(name):
    return name.endswith(".safetensors")


class Hub:
    def __init__(self):
        self.repos, self.parts, self.objects, self.writes = {}, {}, {}, []
        # A request whose path holds one of these loses its connection, once for each.
        self.drops = []

    def __call__(self, request):
        path, token = request.path.partition("?")[0], request.headers.get("Authorization", "").removeprefix("Bearer ")
        if request.command != "GET":
            self.writes.append(path)
        if drop := next((word for word in self.drops if word in path), None):
            self.drops.remove(drop)
            raise ConnectionResetError
        if path == "/api/validate-yaml":
            yaml.safe_load(request.json["content"].split("---\n")[1])
            return 200, {"errors": [], "warnings": []}
        if path.startswith("/storage/"):
            return self.store(request, *path.split("/")[2:])
        if request.command != "GET" and token not in ((WRITE,) if path == "/api/repos/create" else (WRITE, PUSH)):
            return 403, {"error": "Forbidden"}
        if path == "/api/repos/create":
            wanted = request.json
            name = f"{wanted['organization']}/{wanted['name']}"
            private = wanted.get("private") or wanted.get("visibility") == "private"
            self.repos[wanted.get("type", "model"), name] = Repo(private)
            return 200, {"url": f"{self.url}/{name}"}
        if path.endswith("/lfs/objects/batch"):
            return 200, {"objects": [each | self.actions(**each) for each in request.json["objects"]]}
        kind, name, action = re.fullmatch(r"/api/(\w+)s/([^/]+/[^/]+)(?:/(\w+)/main)?", path).groups()
        if (repo := self.repos.get((kind, name))) is None:
            request.extra_headers = {"X-Error-Code": "RepoNotFound"}
            return 404, {"error": "Repository not found"}
        if action == "preupload":
            return 200, {"files": [self.mode(repo, file["path"]) for file in request.json["files"]]}
        if action == "commit":
            self.commit(repo, map(json.loads, request.body.splitlines()))
            return 200, {"commitUrl": f"{self.url}/{name}/commit/{'0' * 40}", "commitOid": "0" * 40}
        siblings = [{"rfilename": file} for file in repo.files]
        return 200, {"id": name, "private": repo.private, "sha": "0" * 40, "siblings": siblings}

    def mode(self, repo, name):
        content = repo.files.get(name)
        oid = content and (hashlib.sha256(content).hexdigest() if is_large(name) else blob_hash(content))
        return {"path": name, "uploadMode": "lfs" if is_large(name) else "regular", "shouldIgnore": False, "oid": oid}

    def actions(self, oid, size):
        parts = {str(n + 1): f"{self.url}/storage/{oid}/{n}" for n in range(-(-size // PART))}
        upload = {"href": f"{self.url}/storage/{oid}", "header": {"chunk_size": str(PART), **parts}}
        return {} if oid in self.objects else {"actions": {"upload": upload}}

    def store(self, request, oid, part=None):
        if part is None:
            self.objects[oid] = b"".join(self.parts[oid, n] for n in range(len(request.json["parts"])))
        else:
            self.parts[oid, int(part)], request.extra_headers = request.body, {"ETag": part}
        return 200, {}

    def commit(self, repo, lines):
        for line in lines:
            value = line["value"]
            if line["key"] == "file":
                repo.files[value["path"]] = base64.b64decode(value["content"])
            elif line["key"] == "lfsFile":
                repo.files[value["path"]] = self.objects[value["oid"]]
            elif line["key"] == "deletedFile":
                del repo.files[value["path"]]
        repo.commits += 1
