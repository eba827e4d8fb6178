// Stands in for minecraft-data in the mesher. Later versions' tables leave most grass colours at zero.
module.exports = () => ({ tints: require('minecraft-data/minecraft-data/data/pc/1.16.2/tints.json') });
