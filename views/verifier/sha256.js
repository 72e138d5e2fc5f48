// SHA-256 is written out, because a browser offers its own only to pages served over https.

const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every(prime => n % prime)) PRIMES.push(n);
const firstBits = root => Math.floor(root % 1 * 2 ** 32);
const START = PRIMES.slice(0, 8).map(prime => firstBits(Math.sqrt(prime)));
const CONSTANTS = PRIMES.map(prime => firstBits(Math.cbrt(prime)));
const turn = (word, by) => word >>> by | word << 32 - by;

/** Bytes to eight 32-bit words. */
function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let block = 0; block < padded.length; block += 64) {
    const w = [];
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i++) {
      const x = w[i - 15], y = w[i - 2];
      w[i] = i < 16 ? view.getUint32(block + 4 * i) : w[i - 16] + w[i - 7]
        + (turn(x, 7) ^ turn(x, 18) ^ x >>> 3) + (turn(y, 17) ^ turn(y, 19) ^ y >>> 10) | 0;
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + (e & f ^ ~e & g) + CONSTANTS[i] + w[i];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + (a & b ^ a & c ^ b & c);
      [a, b, c, d, e, f, g, h] = [first + second | 0, a, b, c, d + first | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, i) => state[i] + word >>> 0);
  }
  return state;
}

const utf8 = text => [...new TextEncoder().encode(text)];
const hex = words => words.map(word => word.toString(16).padStart(8, "0")).join("");
const unhex = digits => digits.match(/../g).map(pair => parseInt(pair, 16));

function hmac(key, message) {
  const pad = byte => Array.from({ length: 64 }, (_, i) => (key[i] || 0) ^ byte);
  return sha256(pad(0x5c).concat(unhex(hex(sha256(pad(0x36).concat(message))))));
}
