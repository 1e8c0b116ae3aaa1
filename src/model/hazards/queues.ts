import type { Hazard } from "./hazard.ts";
import { annotation, drops, field, had, onDeletion, onEdit, was, wasOn } from "./terms.ts";

const QUEUE = "it holds queued messages";

const VOLUME = "a volume goes, and deleteClaim takes its claim from each node";
const DELETES_CLAIM = `${field("a", "deleteClaim", "false")} == true`;

export const QUEUES_HAZARDS: readonly Hazard[] = [
  { group: "kafka.strimzi.io", kinds: "Kafka KafkaNodePool", reason: QUEUE, source: "strimzi/strimzi-kafka-operator" },
  {
    // Fewer replicas are no hazard: Strimzi keeps a broker that still has partitions.
    group: "kafka.strimzi.io",
    kinds: "KafkaNodePool",
    reason: VOLUME,
    source: "strimzi/strimzi-kafka-operator PvcReconciler.deletePersistentClaims",
    when: onEdit(drops("storage.volumes", "id", DELETES_CLAIM)),
  },
  {
    // If `kafka.storage` is removed altogether, the storage has moved to KafkaNodePools, so that edit does not count.
    group: "kafka.strimzi.io",
    kinds: "Kafka",
    reason: VOLUME,
    source: "strimzi/strimzi-kafka-operator PvcReconciler.deletePersistentClaims",
    when: onEdit(
      had("kafka.storage"),
      "object.?spec.?kafka.?storage.hasValue()",
      drops("kafka.storage.volumes", "id", DELETES_CLAIM),
    ),
  },
  {
    group: "kafka.strimzi.io",
    kinds: "KafkaTopic",
    reason: QUEUE,
    source:
      "strimzi/strimzi-kafka-operator@039681f2702a topic-operator/src/main/java/io/strimzi/operator/topic/TopicOperatorUtil.java",
    when: onDeletion(`${annotation("strimzi.io/managed")}.orValue('') != 'false'`),
  },
  {
    group: "rabbitmq.com",
    kinds: "RabbitmqCluster SuperStream",
    reason: QUEUE,
    source: "rabbitmq/cluster-operator",
  },
  {
    group: "rabbitmq.com",
    kinds: "Queue",
    reason: QUEUE,
    source: "rabbitmq/messaging-topology-operator@36d5a6a1cf64 internal/controller/queue_controller.go",
    when: onDeletion(`${was("deletionPolicy")} != 'retain'`),
  },
  { group: "rabbitmq.com", kinds: "Vhost", reason: QUEUE, source: "rabbitmq/messaging-topology-operator" },
  {
    group: "jetstream.nats.io",
    kinds: "Stream",
    reason: QUEUE,
    source: "nats-io/nack@00c98e53cbbd internal/controller/stream_controller.go",
    when: onDeletion(`!(${wasOn("preventDelete")})`),
  },
  { group: "jetstream.nats.io", kinds: "KeyValue ObjectStore", reason: QUEUE, source: "nats-io/nack" },
  {
    group: "resource.streamnative.io",
    kinds: "PulsarTopic PulsarNamespace PulsarTenant",
    reason: QUEUE,
    source: "streamnative/pulsar-resources-operator",
  },
  { group: "cluster.redpanda.com", kinds: "Redpanda Topic", reason: QUEUE, source: "redpanda-data/redpanda-operator" },
  {
    group: "platform.confluent.io",
    kinds: "Kafka KafkaTopic KRaftController Zookeeper",
    reason: QUEUE,
    source: "confluentinc/confluent-kubernetes-examples",
  },
  {
    group: "aiven.io",
    kinds: "Kafka KafkaTopic",
    reason: QUEUE,
    source: "aiven/aiven-operator@017d5c54d802 controllers/basic_controller.go",
    when: onDeletion(`${annotation("controllers.aiven.io/deletion-policy")}.orValue('') != 'Orphan'`),
  },
];
