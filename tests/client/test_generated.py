from client_web.generate import generated


def test_the_generated_files_are_current():
    for path, source in generated().items():
        assert path.read_text(encoding="utf-8") == source, "Run: .venv/bin/python client_web/generate.py"
