/* The slice nexus-custody for SPIN: spin -DSEATS=4 -a nexus_custody.pml (2 to 5 seats).
 *
 * It is written to be quick in SPIN: each move is one d_step of a single process, there are no
 * local variables, and nothing loops. A pile is a mask of twelve bits, stored apart from the others.
 * A seat that is absent is a constant, so it adds nothing to the state. */
#define PACK 4095

short stock = PACK, used;
short held[SEATS];
byte partner[SEATS]; /* The ally's seat plus one; zero for none. */

#define HELD(s) (s < SEATS -> held[s % SEATS] : 0)
#define SOUND(s) (s >= SEATS || held[s % SEATS] == 0 || \
                  (partner[s % SEATS] == 0 && (held[s % SEATS] & (held[s % SEATS] - 1)) == 0))

/* Disjoint masks are those whose sum is their union. */
#define CHECK \
  assert(stock + used + HELD(0) + HELD(1) + HELD(2) + HELD(3) + HELD(4) == PACK && \
         (stock | used | HELD(0) | HELD(1) | HELD(2) | HELD(3) | HELD(4)) == PACK && \
         SOUND(0) && SOUND(1) && SOUND(2) && SOUND(3) && SOUND(4))

#define TAKE(s, n) \
  :: d_step { held[s] == 0 && partner[s] == 0 && ((stock == 0 -> used : stock) & (1 << n)) -> \
       held[s] = 1 << n; \
       if :: stock == 0 -> stock = used - held[s]; used = 0 :: else -> stock = stock - held[s] fi; \
       CHECK }

#define TAKE_FOUR(s, n) TAKE(s, n) TAKE(s, (n + 1)) TAKE(s, (n + 2)) TAKE(s, (n + 3))

#define CARD_MOVES(s) TAKE_FOUR(s, 0) TAKE_FOUR(s, 4) TAKE_FOUR(s, 8) \
  :: d_step { held[s] != 0 -> used = used + held[s]; held[s] = 0; CHECK }

#define TREATY(s, t) \
  :: d_step { partner[s] + partner[t] == 0 -> \
       partner[s] = t + 1; partner[t] = s + 1; \
       used = used + held[s] + held[t]; held[s] = 0; held[t] = 0; CHECK } \
  :: d_step { partner[s] == t + 1 -> partner[s] = 0; partner[t] = 0; CHECK }

active proctype play() {
  do
  CARD_MOVES(0)
  CARD_MOVES(1) TREATY(0, 1)
#if SEATS > 2
  CARD_MOVES(2) TREATY(0, 2) TREATY(1, 2)
#endif
#if SEATS > 3
  CARD_MOVES(3) TREATY(0, 3) TREATY(1, 3) TREATY(2, 3)
#endif
#if SEATS > 4
  CARD_MOVES(4) TREATY(0, 4) TREATY(1, 4) TREATY(2, 4) TREATY(3, 4)
#endif
  od
}
