"""The GitHub Action's scripts, and the recipes of docs/ci.md as they are printed there."""

import json
import re
import subprocess

import yaml

from project import REPOSITORY, ProjectTest


def recipe(file_name: str) -> str:
    manual = (REPOSITORY / "docs/ci.md").read_text()
    [text] = re.findall(rf"(?s)\n# {re.escape(file_name)}\n(.*?)```", manual)
    return str(text)


class GitHubAction(ProjectTest):
    def run_action(self, args: str, since: str = "") -> subprocess.CompletedProcess[str]:
        """Runs the steps that a runner takes when doclint is on the PATH."""
        self.summary, outputs = self.scratch / "summary", self.scratch / "outputs"
        self.summary.write_text("earlier\n")
        outputs.write_text("")
        steps = yaml.safe_load((REPOSITORY / "action.yml").read_text())["runs"]["steps"]
        script = "\n".join(step["run"] for step in steps if "if" not in step)
        done = self.command("bash", "-eo", "pipefail", "-c", script, INPUT_ARGS=args,
                            INPUT_SINCE=since,
                            GITHUB_ACTION_PATH=str(REPOSITORY), RUNNER_TEMP=str(self.scratch),
                            GITHUB_OUTPUT=str(outputs), GITHUB_STEP_SUMMARY=str(self.summary))
        self.assertEqual(outputs.read_text(), "")
        return done

    def test_it_annotates_summarises_and_fails_as_doclint_does(self) -> None:
        self.write("my $(docs)/a.md", "[it](gone.md)\n")
        for args, exit_code in {"": 1, "'my $(docs)'\n--advisory": 0}.items():
            done = self.run_action(args)
            self.assertEqual(done.returncode, exit_code, done.stderr)
            self.assertIn("::error file=my $(docs)/a.md,line=1,col=6,", done.stdout)
            self.assertRegex(self.summary.read_text(), r"(?s)^earlier\n## doclint.*gone\.md")

    def test_with_since_it_fails_only_on_what_is_new(self) -> None:
        self.write("a.md", "[it](gone.md)\n")
        self.output("sh", "-ec", "git init -q; git add -A; "
                                 "git -c user.name=T -c user.email=t@example.org commit -qm Start")
        self.assertEqual(self.run_action("", since="HEAD").returncode, 0)
        self.write("b.md", "[it](lost.md)\n")
        self.assertEqual(self.run_action("", since="HEAD").returncode, 1)

    def test_bad_arguments_fail_it(self) -> None:
        self.write("a.md", "")
        for args, cause in {"no-such-folder": "no-such-folder", "'a.md": "quote"}.items():
            done = self.run_action(args)
            self.assertNotEqual(done.returncode, 0)
            self.assertIn(cause, done.stderr)
            self.assertEqual(self.summary.read_text(), "earlier\n")


class Recipes(ProjectTest):
    def test_the_gitlab_job_leaves_the_artifacts_that_it_declares(self) -> None:
        self.write("docs/index.md", "")
        self.write("build/html/index.html", '<a href="gone.html">it</a>')
        job = yaml.safe_load(recipe(".gitlab-ci.yml"))["doclint"]
        self.output("sh", "-ec", "\n".join(job["script"]), exit_code=1)
        artifacts = job["artifacts"]
        self.assertEqual(len(json.loads(self.read(artifacts["reports"]["codequality"]))), 1)
        for name in [artifacts["reports"]["junit"], *artifacts["paths"]]:
            self.assertIn("gone.html", self.read(name))

    def test_the_cmake_target_builds_the_docs_and_checks_them(self) -> None:
        self.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.18)\nproject(demo NONE)\n"
                   + recipe("CMakeLists.txt"))
        header = '/** \\file\n * See <a href="{}">it</a>. */\n'
        self.write("include/demo.h", header.format("index.html"))
        self.output("cmake", "-B", "build")
        self.output("cmake", "--build", "build", "--target", "check-docs")
        self.write("include/demo.h", header.format("gone.html"))
        log = self.output("cmake", "--build", "build", "--target", "check-docs", exit_code=2)
        self.assertIn("include/demo.h:2:17: error[dead-link]", log)
