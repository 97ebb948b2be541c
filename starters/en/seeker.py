# A seeker for Hot and Cold. Try it with: laberinto arena FILE --as seeker
#
# On each turn it reads one line, and answers with another.
#   It reads:   x y trend scale
#   It answers: x y, the next point, as two whole numbers from 0 to 100
#
# trend: caliente (warmer), igual (the same) or frio (colder); at the start, -
# scale: from near to far, caliente, tibio, normal, frio, helado or congelado
#
# To improve it: this seeker does not use the scale, and forgets each answer.
# Keep a list of the possible points, and remove those that do not fit.

import random

random.seed(1)  # With a fixed seed, the games can be repeated.
step_x: int = 0
step_y: int = 0


# The nearest coordinate that lies inside the room.
def inside(value: int) -> int:
    return max(0, min(100, value))


while True:
    x, y, trend, scale = input().split()
    # It repeats its step while it gets warmer. If not, it tries another at random.
    if trend != "caliente" or random.random() < 0.1:
        step_x = random.randint(-3, 3)
        step_y = random.randint(-3, 3)
    print(inside(int(x) + step_x), inside(int(y) + step_y))
