import json
import os
import pty
import subprocess

import pytest

import cardlaw
from support import COMMAND, QUEENS, ROOT, TOPAS, check, run

LEGAL, ILLEGAL = "examples/friday.txt", "examples/dispute.txt"
UNFINISHED, UNDETERMINED = QUEENS + "Dana: discards 1\n", QUEENS + "Dana: discards ? ?\n"


def outcomes(done):
    return [json.loads(line)["verdict"] for line in done.stdout.splitlines()]


def on_a_terminal(*args, env=None):
    master, slave = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **(env or {})}
    process = subprocess.Popen([*COMMAND, *args], stdout=slave, stderr=slave, cwd=ROOT, env=environment)
    os.close(slave)
    printed = b""
    try:
        while chunk := os.read(master, 65536):
            printed += chunk
    except OSError:
        pass
    process.wait()
    os.close(master)
    return printed.decode()


@pytest.mark.parametrize(
    ("args", "text", "code"),
    [
        ([LEGAL], "", 0),
        ([LEGAL, "-"], UNDETERMINED, 3),
        ([ILLEGAL, "-"], UNDETERMINED, 1),
        ([ILLEGAL, "missing.txt"], "", 2),
        (["-"], UNFINISHED, 0),
        (["--strict", "-"], UNFINISHED, 1),
        (["--strict", LEGAL], "", 0),
        (["--rules", "no-such-game", LEGAL], "", 2),
    ],
)
def test_exit_codes(args, text, code):
    done = run("check", *args, input=text)
    assert (done.returncode, "Traceback" in done.stderr) == (code, False)


def test_strict_fails_when_there_is_no_game(tmp_path):
    assert [run("check", *flags, tmp_path).returncode for flags in ([], ["--strict"])] == [0, 1]


def test_a_bad_file_costs_the_others_nothing(tmp_path):
    (tmp_path / "empty.txt").write_text("")
    (tmp_path / "photo.txt").write_bytes(b"\x89PNG\0\0\x1a" + bytes(range(256)))
    done = run("check", "--json", "missing.txt", tmp_path, LEGAL)
    assert outcomes(done) == ["unreadable"] * 3 + ["legal"]


def test_a_variant_beside_the_log_is_found_and_cited(tmp_path):
    (tmp_path / "house.yaml").write_text("name: ours\nextends: topas\nrules: {touch: {text: Cards must touch.}}\n")
    (tmp_path / "game.txt").write_text(TOPAS.replace("topas", "ours") + "Adam: lays B1-G2 at a1 right\n")
    done = run("check", tmp_path)
    assert f"Rule touch ({tmp_path / 'house.yaml'}): Cards must touch." in done.stdout
    assert "2 games" not in done.stdout


def test_jobs_print_the_same(tmp_path):
    (tmp_path / "many.txt").write_text((UNFINISHED + UNDETERMINED + QUEENS + "Eli: king\n") * 80)
    one, two = (run("check", "--jobs", jobs, tmp_path).stdout for jobs in (1, 2))
    assert one == two
    assert one.endswith("240 games: 80 legal, 80 undetermined, 80 illegal.\nFaults by rule: turn-order 80.\n")


def test_colour_only_on_a_terminal_and_never_with_no_color():
    assert "\x1b[" in on_a_terminal("check", ILLEGAL)
    assert "\x1b[" not in on_a_terminal("check", ILLEGAL, env={"NO_COLOR": "1"})
    assert "\x1b[" not in run("check", ILLEGAL).stdout


def test_many_games_show_progress_on_a_terminal(tmp_path):
    (tmp_path / "many.txt").write_text(UNFINISHED * 60 + QUEENS + "Eli: king\n")
    printed = on_a_terminal("check", str(tmp_path))
    assert "Checking" in printed and "turn-order" in printed and "61 games" in printed


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "many.txt").write_text(UNFINISHED * 3000)
    process = subprocess.Popen([*COMMAND, "check", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)
    process.stderr.close()


def test_the_witness_goes_to_standard_output_and_checks(tmp_path):
    done = run("check", "--witness", LEGAL, "--lang", "de")
    assert "regelgerecht" in done.stderr
    assert (check(done.stdout).verdict, check(done.stdout).notes) == ("legal", [])
    run("check", LEGAL, "--out", tmp_path / "dealt.txt")
    assert (tmp_path / "dealt.txt").read_text().strip() == done.stdout.strip()


def test_replay_finds_the_game_that_a_line_is_in():
    moment = json.loads(
        run("replay", "-", "--line", 6, "--json", input=UNFINISHED + TOPAS + "Adam: lays Y2-G1 at j8 right").stdout
    )
    assert (moment["ruleset"], moment["line"], len(moment["table"]["grid"])) == ("topas", 6, 2)


def test_version_and_help():
    assert cardlaw.__version__ in run("--version").stdout
    assert all("Examples:" in run(*command, "--help").stdout for command in ([], ["check"], ["score"], ["replay"]))


def test_checking_a_log_does_not_import_what_it_does_not_need(tmp_path):
    env = {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPROFILEIMPORTTIME": "1"}
    run("check", LEGAL, env=env)
    imported = {line.rpartition("|")[2].strip() for line in run("check", LEGAL, env=env).stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"highspy", "lark", "yaml", "jsonschema", "rich", "openpyxl", "fastapi"}


def test_a_damaged_cache_is_made_anew(tmp_path):
    env = {"XDG_CACHE_HOME": str(tmp_path)}
    run("check", LEGAL, env=env)
    kept = list((tmp_path / "cardlaw").iterdir())
    for path in kept:
        path.write_bytes(path.read_bytes()[:900])
    assert kept and outcomes(run("check", "--json", LEGAL, env=env)) == ["legal"]
