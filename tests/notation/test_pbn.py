import pytest

from support import check, check_many, faults

DEAL = '[Deal "N:AKQ2.AKQ2.32.432 JT98.JT9.AKQ.AK5 76.87654.J54.876 543.3.T9876.QJT9"]\n'
AUCTION = '[Dealer "N"][Vulnerable "NS"]\n[Auction "N"]\n1H Pass 2H AP\n'
PLAY = '[Play "E"]\nCA C6 C9 C2\nCK C7 CT C3\n'


def board(**tags):
    return AUCTION + PLAY + "".join(f'[{name} "{value}"]\n' for name, value in tags.items())


@pytest.mark.parametrize(
    ("tags", "north"),
    [
        ({"Result": 8, "Score": "+110", "Contract": "2h", "Declarer": "n"}, 110),
        ({"Result": "EW 6", "Score": "EW 100"}, -100),
        ({"Result": "NS 10 EW 3", "Score": "NS 170 EW -170"}, 170),
        ({"Result": "^12", "Score": "?"}, 230),
    ],
)
def test_results_and_scores_in_each_form(tags, north):
    verdict = check(DEAL, board(**tags))
    assert (faults(verdict), verdict.scores) == ([], {"N": north, "E": -north, "S": north, "W": -north})


@pytest.mark.parametrize(
    "tags",
    [
        {"Contract": "2HX"},
        {"Declarer": "S"},
        {"Result": 12},
        {"Result": "NS 8 EW 4"},
        {"Result": 8, "Score": "EW 1101"},
        {"Result": 12, "Score": 230},
    ],
)
def test_what_the_record_contradicts_is_one_fault(tags):
    assert [fault.rule for fault in check(board(**tags)).faults] == ["claim"]


def test_comments_escapes_and_inheritance():
    first = '% PBN 2.1\n[Event "a \\"b\\" ; {c"]{one\n\ntwo} ; three\n[Table "x\\2R"]\nN 1H 7\n' + board(
        Result="##8", Result2=1
    )
    second = board().replace("1H Pass", "1h! =1= pass $3") + '[Auction "S"]\n7NT\n'
    verdicts = check_many(first, "\n\n".encode(), second, b"\n", board(Result="#"), b"\x1a")  # noqa: UP012
    assert [(each.index, each.verdict, each.scores["N"]) for each in verdicts] == [(n, "legal", 110) for n in (1, 2, 3)]


@pytest.mark.parametrize("damage", ['[Contract "1SHNT"]\n', '[Deal "N:AK.Q"]\n', '[Result "8\n', '[Score "lots"]\n'])
def test_a_damaged_record_costs_only_itself(damage):
    verdicts = check_many(board(), b"\n", damage + board(), b"\n", board())
    assert [(each.verdict, [fault.line for fault in each.faults]) for each in verdicts] == [
        ("legal", []),
        ("unreadable", [8]),
        ("legal", []),
    ]


def test_an_insufficient_bid_and_a_skipped_call():
    assert faults(check('[Vulnerable "-"]\n[Auction "N"]\n- 1S\n^I 1H AP')) == [(4, "bid")]
    assert faults(check('[Vulnerable "-"]\n[Auction "N"]\n1S ^S 2S Pass Pass Pass')) == [(3, "turn-order")]


def test_columns_are_seats_and_play_may_stop_in_a_trick():
    tricks = PLAY + "C5 C8 CJ C4\n"
    assert check(DEAL, AUCTION, tricks, "- - D6 -\n*").verdict == "legal"
    assert check(DEAL, AUCTION, tricks, "DA - - -\n*").verdict == "undetermined"


def test_a_suspended_game_counts_the_tricks_so_far():
    verdict = check(AUCTION, PLAY, '+\n[Result "0"]')
    assert (verdict.verdict, verdict.finished) == ("legal", False)


def test_a_declarer_who_swapped_with_dummy():
    assert check(DEAL, AUCTION, '[Declarer "^S"]\n[Play "W"]\nCQ C2 CA C6\n').verdict == "legal"


def test_with_no_auction_the_contract_is_taken_on_trust():
    verdict = check(DEAL, '[Vulnerable "All"]\n[Contract "7NT"]\n[Declarer "N"]\n[Result "13"]')
    assert (verdict.scores["S"], "on trust" in verdict.notes[0]) == (2220, True)


@pytest.mark.parametrize(
    ("tricks", "result", "says"),
    [
        (
            "CA C6 C9 C2\nCK C7 CT H2\nS8 S6 S3 SA\nC5 C8 CJ C3\n",
            9,
            "N's revoke on trick 2 is established, and Law 64 transfers two tricks",
        ),
        ("CA C6 C9 C2\nCK C7 CT D2\nC5 C8 CJ C3\n", 9, "transfers one trick"),
        ("CA C6 C9 C2\nCK C7 CT D2\nC5 C8 CJ C3\n", 0, "transfers no trick"),
        (
            "CA H4 C9 C2\nS8 S6 S3 SA\nCK C7 CT C3\n",
            9,
            "S's revoke on trick 1 is established, and Law 64 transfers no trick",
        ),
    ],
)
@pytest.mark.parametrize("deal", [DEAL, ""])
def test_a_revoke_with_or_without_the_deal(deal, tricks, result, says):
    verdict = check(deal, AUCTION, f'[Play "E"]\n{tricks}[Result "{result}"]')
    assert [fault.rule for fault in verdict.faults] == ["follow-suit"]
    assert any(says in note for note in verdict.notes), verdict.notes
