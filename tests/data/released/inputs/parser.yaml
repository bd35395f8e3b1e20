features: {network: 100}
