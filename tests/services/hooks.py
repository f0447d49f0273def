"""A project that gets its hooks from a copy of this repository, through real pre-commit."""

from pathlib import Path

from project import REPOSITORY, ProjectTest


class HookTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        for role in "AUTHOR", "COMMITTER":
            self.environment |= {f"GIT_{role}_NAME": "Test", f"GIT_{role}_EMAIL": "t@example.org"}
        self.published = self.scratch / "doclint"
        self.output("git", "init", "-q", self.published)
        files = [path for path in REPOSITORY.iterdir() if path.name not in (".git", "build")]
        self.output("cp", "-r", *files, self.published)

        self.write("README.md", "[Set it up](docs/setup.md#install).\n")
        self.write("docs/setup.md", "# Install\n")
        self.output("git", "init", "-q")
        self.output("git", "add", "-A")
        self.output("git", "commit", "-qm", "Start")

    def use_hook(self, hook: str, arguments: str = "") -> None:
        git = ("git", "-C", self.published)
        self.output(*git, "add", "-A")
        self.output(*git, "commit", "-qm", "Release", "--allow-empty")
        self.output(*git, "tag", "--force", "v1")
        self.write(".pre-commit-config.yaml",
                   f"repos:\n- repo: {self.published.as_uri()}\n  rev: v1\n"
                   f"  hooks:\n  - id: {hook}\n    args: [{arguments}]\n")
        self.output("git", "add", ".pre-commit-config.yaml")
        self.output("pre-commit", "install")

    def commit(self, passes: bool, **variables: str) -> str:
        done = self.command("git", "commit", "--allow-empty", "-qam", "Change", **variables)
        self.assertEqual(done.returncode == 0, passes, done.stderr)
        return done.stderr

    def path_without(self, *programs: str) -> str:
        """A PATH on which everything else is found."""
        directory = self.scratch / "bin"
        directory.mkdir()
        for program in Path("/usr/bin").iterdir():
            if program.name not in programs:
                (directory / program.name).symlink_to(program)
        return str(directory)
