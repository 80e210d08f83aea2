"""The seeded shuffle. It is the same on every Python, platform and release."""


def shuffled(cards: bytes, seed: str, round_number: int, reshuffles: int) -> bytes:
    """Fisher-Yates from the last card down, on bytes drawn from SHA-256."""
    from hashlib import sha256  # It loads OpenSSL, which a score keeper never needs.

    order, size, block = list(cards), len(cards), 0
    while size > 1:
        text = f"scala40/{round_number}/{reshuffles}/{block}/{seed}"
        for byte in sha256(text.encode(errors="surrogatepass")).digest():
            # Bytes past the last whole multiple of the size would favour the low places.
            if size > 1 and byte < 256 - 256 % size:
                other, size = byte % size, size - 1
                order[size], order[other] = order[other], order[size]
        block += 1
    return bytes(order)
