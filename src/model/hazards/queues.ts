import type { Hazard } from "./hazard.ts";
import { annotation, drops, field, had, onDeletion, onEdit, was, wasOn } from "./terms.ts";

const QUEUE = "it holds queued messages";

const VOLUME = "a volume goes, and deleteClaim takes its claim from each node";
const DELETES_CLAIM = `${field("a", "deleteClaim", "false")} == true`;

/** Strimzi leaves only persistent claims without `deleteClaim`. Storage is one volume, or a list of them. */
const losesVolumes = (storage: string): string =>
  `${was(`${storage}.volumes`, `[${was(storage, "{}")}]`)}.exists(a, ${field("a", "type", "''")} != 'persistent-claim' || ${DELETES_CLAIM})`;

export const QUEUES_HAZARDS: readonly Hazard[] = [
  {
    group: "kafka.strimzi.io",
    kinds: "KafkaNodePool",
    reason: QUEUE,
    source: "strimzi/strimzi-kafka-operator PersistentVolumeClaimUtils",
    when: onDeletion(losesVolumes("storage")),
  },
  {
    group: "kafka.strimzi.io",
    kinds: "Kafka",
    reason: QUEUE,
    source: "strimzi/strimzi-kafka-operator PersistentVolumeClaimUtils",
    when: onDeletion(`${losesVolumes("kafka.storage")} || ${wasOn("zookeeper.storage.deleteClaim")}`),
  },
  {
    // Fewer replicas are no hazard: Strimzi keeps a broker that still has partitions.
    group: "kafka.strimzi.io",
    kinds: "KafkaNodePool",
    reason: VOLUME,
    source: "strimzi/strimzi-kafka-operator PvcReconciler.deletePersistentClaims",
    when: onEdit(drops("storage.volumes", "id", DELETES_CLAIM)),
  },
  {
    // Storage that leaves the Kafka altogether has moved to node pools.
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
    source: "strimzi/strimzi-kafka-operator TopicOperatorUtil.MANAGED",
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
    kinds: "Queue Vhost",
    reason: QUEUE,
    source: "rabbitmq/messaging-topology-operator api/v1beta1/queue_types.go",
    when: onDeletion(`${was("deletionPolicy")} != 'retain'`, `!(${wasOn("deleteIfEmpty")})`),
  },
  {
    group: "jetstream.nats.io",
    kinds: "Stream KeyValue ObjectStore",
    reason: QUEUE,
    source: "nats-io/nack deleteStream",
    when: onDeletion(`!(${wasOn("preventDelete")})`),
  },
  {
    group: "resource.streamnative.io",
    kinds: "PulsarTopic PulsarNamespace PulsarTenant",
    reason: QUEUE,
    source: "streamnative/pulsar-resources-operator PulsarResourceLifeCyclePolicy",
    when: onDeletion(`${was("lifecyclePolicy")} != 'KeepAfterDeletion'`),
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
    source: "aiven/aiven-operator deletionPolicyAnnotation",
    when: "object == null && oldObject.?spec.?terminationProtection.orValue(false) != true && oldObject.?spec.?termination_protection.orValue(false) != true && oldObject.metadata.?annotations[?'controllers.aiven.io/deletion-policy'].orValue('') != 'Orphan'",
  },
];
