"""The JSON Schemas, against real reports and real configuration files."""

import json
import re
import tomllib

import jsonschema

from awkward import write_awkward_links
from project import REPOSITORY, ProjectTest


class ReportSchema(ProjectTest):
    def test_it_describes_every_key_of_a_real_report(self) -> None:
        schema = json.loads((REPOSITORY / "schemas/report.schema.json").read_text())
        jsonschema.Draft202012Validator.check_schema(schema)
        # Users must allow for new keys, but every key of today has to be in the schema.
        for part in (schema, *schema["$defs"].values()):
            if "properties" in part:
                part["additionalProperties"] = False
        write_awkward_links(self)
        self.write("a.md", "# Install\n\n[a](#instal) https://a.test [b]({{b}})\n")
        self.write("docs/guide.md", "# Guide\n\nSee [it](gone.html).\n")
        self.write("site/guide.html", '<h1>Guide</h1><p>See <a href="gone.html">it</a>.</p>')
        cell = {"cell_type": "markdown", "metadata": {}, "source": ["[it](gone.md)"]}
        self.write("b.ipynb", json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}))
        report = self.report(".", "--source=docs", "--strict", "--show-unjudged")
        jsonschema.validate(report, schema)
        self.assertEqual({key for finding in report["findings"] for key in finding},
                         set(schema["$defs"]["finding"]["properties"]))
        report["findings"][0]["line"] = 0
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, report, schema)


class ConfigSchema(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        schema = json.loads(self.output("doclint", "--generate=config-schema"))
        jsonschema.Draft7Validator.check_schema(schema)
        self.validator = jsonschema.Draft7Validator(schema)

    def test_the_files_of_this_repository_and_of_the_manual_follow_it(self) -> None:
        texts = [path.read_text() for pattern in ("doclint.toml", "fixtures/**/doclint.toml")
                 for path in REPOSITORY.glob(pattern)]
        for page in [*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/*.md")]:
            texts += re.findall(r"(?s)```toml\n(.*?)```", page.read_text())
        self.assertTrue(texts)
        for text in texts:
            self.validator.validate(tomllib.loads(text))

    def test_it_accepts_what_doclint_accepts(self) -> None:
        self.write("a.md", "")
        good = ['strict = true\nformat = "sarif"\njobs = 2', 'exclude = "x"', 'exclude = ["x"]',
                'select = ["dead-link"]', '[rules]\nbare-url = "note"', "timeout = 0.5",
                '[[override]]\npaths = ["x"]\nstrict = true\nrules = {dead-link = "off"}']
        bad = ["strikt = true", 'strict = "yes"', 'format = "pdf"', "jobs = -1", "jobs = 1.5",
               "exclude = [1]", 'select = ["dead"]', '[rules]\nbare-url = "loud"',
               '[rules]\ndead = "off"', 'allow-host = "localhost"', "[[override]]\nstrict = true",
               '[[override]]\npaths = ["x"]\nonline = true']
        for text in good + bad:
            self.write("doclint.toml", text)
            self.assertEqual(
                [self.command("doclint").returncode, self.validator.is_valid(tomllib.loads(text))],
                [0, True] if text in good else [2, False], text)
