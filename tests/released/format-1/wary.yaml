name: Wary
extends: weak
awareness: {enabled: true}
perception: {interval_jitter_s: 0.02}
