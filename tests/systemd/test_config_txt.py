import pytest

BEGIN = "# four-of-eight begin: the installer rewrites these lines\n"
END = "# four-of-eight end\n"
OLD, NEW = f"{BEGIN}old\n{END}", f"{BEGIN}new\n{END}"


def set_lines(pi, before, lines):
    """config.txt after the installer's library has set these lines."""
    script = pi.source / "systemd/edit.sh"
    script.write_text(
        "#!/bin/bash\nset -euo pipefail\n"
        "CONFIG_TXT=$1 CONFIG_TXT_BACKUP=$1.backup REBOOT_MARK=$FACTS/reboot\n"
        'source "${0%/*}/lib/config-txt.sh"\nset_boot_lines "$2"\n'
    )
    script.chmod(0o755)
    pi.config_txt.write_bytes(before.encode("latin-1"))
    assert pi.run(script.name, pi.config_txt, lines).returncode == 0
    return pi.config_txt.read_bytes().decode("latin-1")


@pytest.mark.parametrize(
    ("before", "lines", "after"),
    [
        pytest.param("", "new", NEW, id="empty"),
        pytest.param("a=1", "new", f"a=1\n{NEW}", id="no last newline"),
        pytest.param("[pi5]\na=1\n", "new", f"[pi5]\na=1\n[all]\n{NEW}", id="under a filter"),
        pytest.param(f"a=1\n{OLD}b=2\n", "new", f"a=1\n{NEW}b=2\n", id="keeps its place"),
        pytest.param(f"a=1\n{OLD}b=2\n", "", "a=1\nb=2\n", id="removed"),
        pytest.param(f"a=1\n{OLD}".replace("\n", "\r\n"), "new", f"a=1\r\n{NEW}", id="Notepad"),
        pytest.param("# grün \\n %s $a *\n", "new", f"# grün \\n %s $a *\n{NEW}", id="odd text"),
    ],
)
def test_only_the_block_changes(pi, before, lines, after):
    assert set_lines(pi, before, lines) == after
    assert pi.has("reboot")


@pytest.mark.parametrize("before", [f"{NEW}\n\n", NEW.replace("\n", "\r\n"), NEW.rstrip()])
def test_a_file_that_is_right_is_not_written(pi, before):
    assert set_lines(pi, before, "new") == before
    assert not pi.has("reboot")


@pytest.mark.parametrize("text", [f"{BEGIN}mine=1\n", END, END + BEGIN, OLD + OLD])
def test_a_torn_block_is_refused_so_that_no_line_is_lost(pi, text):
    pi.config_txt.write_text(text)
    assert "one begin and one end line" in pi.refusal()
    assert pi.config_txt.read_text() == text
