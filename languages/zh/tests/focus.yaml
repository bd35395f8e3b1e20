# Model-labelled focus, events and references. There is no public gold for focus, so these give no accuracy figure.
format: 1
tests:
  - { text: 患者未规律服药。, cue: 未, focus: 规律 }
  - { text: 他没有按时复查。, cue: 没有, focus: 按时 }
  - { text: 伤口不太疼。, cue: 不, focus: 太, event: 疼, reference: 伤口 }
  - { text: 屏幕不够亮。, cue: 不, focus: 够, reference: 屏幕 }
  - { text: 我不经常喝酒。, cue: 不, focus: 经常 }
  - { text: 她不怎么咳嗽。, cue: 不, focus: 怎么 }
  - { text: 商家没有及时发货。, cue: 没有, focus: 及时 }
  - { text: 我没跟医生说。, cue: 没, focus: 跟医生 }
  - { text: 他不喜欢音乐。, cue: 不, focus: 音乐, event: 喜欢 }
  - { text: 患者未使用胰岛素。, cue: 未, focus: 胰岛素, event: 使用 }
  - { text: 手机不支持快充。, cue: 不, reference: 手机 }
  - { text: 我听不懂方言。, cue: 不, event: 听 }
  - { text: 双下肢无水肿。, cue: 无, focus: 水肿, event: 水肿, reference: 双下肢 }
  - { text: 肝脏未见明显占位。, cue: 未见, focus: 占位, reference: 肝脏 }
  - { text: 颈软，无抵抗。, cue: 无, focus: 抵抗, reference: 颈 }
  - { text: 切口干燥，无渗出。, cue: 无, focus: 渗出, reference: 切口 }
  - { text: 房间里没有窗户。, cue: 没有, focus: 窗户, reference: 房间里 }
  - { text: 病理征未引出。, cue: 未引出, focus: 病理征, event: 病理征 }
  - { text: 乙肝抗原阴性。, cue: 阴性, focus: 乙肝抗原 }
  - { text: 否认头痛、呕吐。, cue: 否认, focus: 头痛、呕吐, event: 头痛 }
  - { text: 衣服没有任何异味。, cue: 没有, focus: 异味, reference: 衣服 }
