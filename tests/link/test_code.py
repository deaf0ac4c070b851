import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.errors import Fault
from firmware.link.code import BUTTONS, DEFAULT_PORT, checked, host_of, in_groups, new_code

NETWORKS = ["127.0.0.1/32", "192.168.0.0/16", "172.16.0.0/12", "10.0.0.0/8", "0.0.0.0/0"]
addresses = st.one_of(st.ip_addresses(network=network) for network in NETWORKS).map(str)
ports = st.just(DEFAULT_PORT) | st.integers(1, 65535)


@given(addresses, ports)
def test_a_code_leads_to_its_host(address, port):
    assert host_of(checked(" ".join(in_groups(new_code(address, port))))) == (address, port)


@given(addresses, ports)
def test_no_wrong_press_and_no_swap_of_neighbours_passes(address, port):
    code = new_code(address, port)
    slips = {code[:n] + button + code[n + 1 :] for n in range(len(code)) for button in BUTTONS}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    assert [slip for slip in slips if host_of(slip)] == [code]


@pytest.mark.parametrize(
    ("address", "presses"),
    [("127.0.0.1", 9), ("192.168.1.20", 14), ("172.20.3.4", 16), ("10.1.2.3", 17)],
)
def test_usual_networks_have_short_codes(address, presses):
    assert len(new_code(address, DEFAULT_PORT)) == presses


@pytest.mark.parametrize("text", ["", "9", "111111111", "١٢٣", "1" * 10_000])
def test_what_is_no_code_is_named(text):
    with pytest.raises(Fault, match=r"Join code: .{0,45} is mistyped"):
        checked(text)
