"""One commit to the hub, with the repository's visibility checked before anything is sent."""

from pathlib import Path

from huggingface_hub import CommitOperation, CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError

from evenhand.core.errors import EvenhandError, InputError, first_line


def upload(folder: Path, repo: str, dataset: bool, public: bool) -> str:
    if not (token := get_token()):
        raise InputError("Publishing needs a hub token that may write. Run `hf auth login`, or set HF_TOKEN.")
    api, kind = HfApi(token=token), "dataset" if dataset else "model"
    try:
        present = _prepare(api, repo, kind, public)
        names = sorted(file.name for file in folder.iterdir())
        operations: list[CommitOperation] = [CommitOperationAdd(name, folder / name) for name in names]
        # Results of an earlier adapter must not stay beside weights that have none.
        if not dataset and "results.json" in present and "results.json" not in names:
            operations.append(CommitOperationDelete("results.json"))
        api.create_commit(repo, operations, repo_type=kind, commit_message="Publish with Evenhand")
    except EvenhandError:
        raise
    except Exception as error:  # the client's three transports raise errors with no common base
        status = error.response.status_code if isinstance(error, HfHubHTTPError) else None
        if status in (401, 403):
            raise EvenhandError(
                f"The hub answered {status}: the token may not write to {repo}. "
                "Check the owner's name, and use a token with write access."
            ) from None
        cause = first_line(error).replace(token, "[token]")
        raise EvenhandError(
            f"Publishing to {repo} broke off: {cause} A commit is whole or absent, so run the same command again."
        ) from None
    return f"{api.endpoint}/datasets/{repo}" if dataset else f"{api.endpoint}/{repo}"


def _prepare(api: HfApi, repo: str, kind: str, public: bool) -> set[str]:
    """The files in the repository. It is created only if it is absent, since a token may push without creating."""
    try:
        info = api.repo_info(repo, repo_type=kind)
    except RepositoryNotFoundError:
        api.create_repo(repo, repo_type=kind, private=not public)
        return set()
    if not info.private and not public:
        raise InputError(f"{repo} exists and is public, so nothing was uploaded. Add --public, or name another.")
    if info.private and public:
        raise InputError(
            f"{repo} exists and is private, so nothing was uploaded. "
            "Leave out --public, or make it public on the hub, which also opens its history."
        )
    return {file.rfilename for file in getattr(info, "siblings", None) or ()}
