# Your player for the lessons. Change it and save: laberinto tries it each time.
# On each turn it reads one line of six fields, and answers with one line.

while True:
    x, y, missing, under, spotted, view = input().split()
    print("LOOK")  # Looking will not get you far. Change this answer.
