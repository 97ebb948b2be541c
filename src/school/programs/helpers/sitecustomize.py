"""Python runs this before a program that has timed out once. When asked, it tells at which line the program is.

It imports only what Python has loaded already, because a student's file may have the name of any other module.
"""

import _thread
import os
import sys
import time


def answer_when_asked(folder: str, thread: int) -> None:
    while not os.path.exists(os.path.join(folder, ".laberinto-where")):
        time.sleep(0.02)
    draft = os.path.join(folder, ".laberinto-draft")
    with open(draft, "w", encoding="utf-8") as answer:
        frame = sys._current_frames().get(thread)
        while frame is not None:
            print(frame.f_lineno, frame.f_code.co_filename, file=answer)
            frame = frame.f_back
    os.rename(draft, os.path.join(folder, ".laberinto-here"))


_thread.start_new_thread(answer_when_asked, (os.environ["TMPDIR"], _thread.get_ident()))
