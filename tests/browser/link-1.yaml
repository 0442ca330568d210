format: 1
title: 我们的打屁
extends: poker-fart
options: {catch-one: 20}
